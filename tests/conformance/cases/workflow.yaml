defaults: {account: member}

workflow:
  account: admin
  create:
    definition: |
      version: "2.0"
      ${UNIQUE}: {tasks: {first: {action: std.noop}}}
  update:
    scope: public
    definition: |
      version: "2.0"
      ${UNIQUE}: {tags: [changed], tasks: {second: {action: std.noop}}}
  plain_name: The name comes from the definition, where it must be one word
greeting:
  type: workflow
  create:
    definition: |
      version: "2.0"
      ${UNIQUE}: {input: [who], tasks: {greet: {action: std.noop}}}
cron_trigger:
  create:
    name: "${awkward}"
    workflow_id: "${greeting}"
    workflow_input: '{ "who": "world" }'
    pattern: 0 3 * * *
    first_execution_time: 2099-01-01 03:00
    remaining_executions: 3
  reads: {workflow_input: '{"who": "world"}', first_execution_time: "2099-01-01 03:00:00"}
execution:
  create: {workflow_name: "${greeting.name}", input: '{"who": "world"}', description: first}
  update: {description: changed}
  drift: {description: outside}
  other: {workflow_name: "${workflow.name}", workflow_id: "${workflow}", input: '{"who": "else"}', params: '{"env": {"a": 1}}'}
  cannot_clear:
    Mistral refuses an update that has nothing but an empty description: [description]
