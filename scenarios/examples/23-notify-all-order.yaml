# On JDK 8, notifyAll lets the newest waiter in first; later JDKs begin with the oldest.
# Watch the order of the prints. The late thread hashes a token, so the early one can tell that it was overtaken.
# Try: --jdk 11 --set overtaken=false
# Try: --jdk 25 --set overtaken=false
params: {overtaken: true}
objects:
  bell: {class: Bell}
  token: {class: 'int[]'}
threads:
  early:
    do:
      - sync: bell
        do:
          - wait: bell
          - print: token
            label: the early thread returns
            expect: {hashed: $overtaken}
  late:
    do:
      - sleep_until: 60ms
      - sync: bell
        do:
          - wait: bell
          - hash: token
          - print: token
            label: the late thread returns
            expect: {hashed: true}
  ringer:
    do:
      - sleep_until: 120ms
      - sync: bell
        do:
          - notify_all: bell
