# Should I turn biased locking off? It helps if objects of many classes pass between threads.
# Each message is locked by its producer and then by a consumer. A bulk rebias would end the revocations at 20, so
# this run raises the thresholds: it stands for a program with hundreds of such classes. Look at the safepoints, and at
# the latency of requests that never touch a message. With the real thresholds one class does little harm.
# Try: -XX:-UseBiasedLocking
# Try: --set rebias=20 --set revoke=40
duration: 100ms
params: {rebias: 2400, revoke: 2500}
jvm:
  version: 11
  flags: -XX:BiasedLockingBulkRevokeThreshold=$revoke -XX:BiasedLockingBulkRebiasThreshold=$rebias
objects:
  messages: {class: Message, count: 2000}
threads:
  producer:
    do:
      - for: i in 0..1999
        do:
          - sync: messages[i]
      - start: consumer
  consumer:
    do:
      - for: i in 0..1999
        do:
          - sync: messages[i]
          - work: 25us
  handler:
    count: 2
    arrivals: exp(50us)
    do:
      - work: 20us
