# A lock can inflate with only one thread: wait needs a monitor's wait set.
# notify needs none, since a lock without a monitor has no waiters. It does end a bias.
jvm: {version: 11}
objects:
  mailbox: {class: Mailbox}
threads:
  main:
    do:
      - sync: mailbox
        do:
          - print: mailbox
            label: locked
            expect: {state: biased}
          - notify: mailbox
          - print: mailbox
            label: after notify
            expect: {state: lightweight}
          - wait: mailbox
            timeout: 1ms
          - print: mailbox
            label: after wait
            expect: {state: heavyweight}
