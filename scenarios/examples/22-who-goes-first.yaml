# Up to JDK 21, the thread that blocked last gets the monitor first.
# Watch the order of the prints. The late thread hashes a token, so the early one can tell that it was overtaken.
# JDK 25 serves the oldest first.
# Try: --jdk 25 --set overtaken=false
params: {overtaken: true}
jvm: {version: 21}
objects:
  door: {class: Door}
  token: {class: 'int[]'}
threads:
  holder:
    do:
      - sync: door
        do:
          - sleep_until: 180ms
  early:
    do:
      - sleep_until: 60ms
      - sync: door
        do:
          - print: token
            label: the early thread enters
            expect: {hashed: $overtaken}
  late:
    do:
      - sleep_until: 120ms
      - sync: door
        do:
          - hash: token
          - print: token
            label: the late thread enters
            expect: {hashed: true}
