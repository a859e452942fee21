cron_trigger:
  string: [next_execution_time]
execution:
  string: [status_info, output]
workflow:
  string: [input]
  attributes:
    scope: {values: [private, public]}
