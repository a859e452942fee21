claim: A hold on some of a queue's messages.
message: A message in a Zaqar queue.
queue: A Zaqar message queue.
subscription: Forwards a queue's messages to a URL or a mailbox.
