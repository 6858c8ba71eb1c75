# Up to JDK 11, revoking one bias stops every thread.
# The summary shows a safepoint. Like every safepoint there, it also deflates idle monitors, even one that has nothing
# to do with the bias. JDK 17 has a handshake with the bias's owner instead, and the monitor stays.
# Try: --jdk 17 -XX:+UseBiasedLocking --set afterwards=heavyweight
params: {afterwards: unlocked}
jvm: {version: 11}
objects:
  item: {class: Item}
  unrelated: {class: Mailbox}
threads:
  owner:
    do:
      - sync: item
      - sleep_until: 120ms
  main:
    do:
      - sleep_until: 60ms
      - sync: unrelated
        do:
          - wait: unrelated
            timeout: 1ms
      - print: unrelated
        label: before the revocation
        expect: {state: heavyweight}
      - sync: item
      - print: unrelated
        label: after the revocation
        expect: {state: $afterwards}
