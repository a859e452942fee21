cron_trigger: Runs a workflow on a schedule.
execution: One run of a workflow.
workflow: A Mistral workflow.
