resources:
  stack:
    type: orchestration_stack_v1
    args:
      name: $name
      template_opts:
        Bin: |
          heat_template_version: 2018-08-31
          description: Says a word.
          parameters: {word: {type: string}}
          outputs: {said: {value: {get_param: word}, description: The word.}}
      environment_opts: {Bin: "\n"}
      parameters: {word: one}
      disable_rollback: true
    edit: {parameters: {word: two}}
    draw: {timeout: [10, 20], tags: [[a], [b]]}
    differs: {Release 1.31 adds an empty tag: [cloud]}
