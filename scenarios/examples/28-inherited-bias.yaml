# A new thread can inherit a dead thread's bias.
# A bias names an address, and a thread that starts after another has ended often gets the same one. The second thread
# then enters with no revocation, which looks like a rebias of one object. locksim leaves this accident out by default.
# Try: --set jvm.reuse_thread_addresses=false --set second=lightweight
params: {second: biased}
jvm: {version: 11, reuse_thread_addresses: true}
objects:
  item: {class: Item}
threads:
  main:
    do:
      - start: t1
      - join: t1
      - start: t2
  t1:
    do:
      - sync: item
        do:
          - print: item
            label: first thread
            expect: {state: biased, biased_to: t1}
  t2:
    do:
      - sync: item
        do:
          - print: item
            label: second thread
            expect: {state: $second}
