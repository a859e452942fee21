defaults: {account: member}

queue:
  create: {name: "${unique}", description: first, default_message_ttl: "7200"}
  update: {description: changed, default_message_ttl: 1800, max_messages_post_size: 4096}
  clears_to: {default_message_ttl: 3600, max_messages_post_size: 262144}
message:
  create: {queue_name: "${queue}", body: {event: started, attempt: 1}, ttl: 86400}
work_queue:
  type: queue
  create: {name: "${unique}"}
task:
  type: message
  create: {queue_name: "${work_queue}", body: resize, ttl: 86400}
claim:
  after: [task]
  create: {queue_name: "${work_queue}", ttl: 3600, grace: 60, limit: 1}
  update: {ttl: 7200, grace: 120}
  varies:
    They count seconds: [age, messages, ttl]
subscription:
  create: {queue_name: "${queue}", subscriber: "mailto:first@example.test", ttl: 3600, options: {subject: first, from: lab}}
  update: {subscriber: "mailto:second@example.test", ttl: 7200, options: {subject: changed}}
