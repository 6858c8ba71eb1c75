# From JDK 17 on, a background thread deflates idle monitors about once a minute.
# The object is still in use, and gets its hash back. JDK 8 waits for a safepoint, and a quiet program has none.
# Try: --jdk 8 -XX:-UseBiasedLocking --set later=heavyweight
params: {later: unlocked}
jvm: {version: 17}
objects:
  mailbox: {class: Mailbox}
threads:
  main:
    do:
      - hash: mailbox
      - sync: mailbox
        do:
          - wait: mailbox
            timeout: 1ms
      - sleep_until: 50s
      - print: mailbox
        label: after 50 s
        expect: {state: heavyweight}
      - sleep_until: 65s
      - print: mailbox
        label: after 65 s
        expect: {state: $later}
