# Who holds the logger, and what is it doing? Read the table under "waiting for".
# Handlers hold it most often, but only briefly. Nearly all the waiting falls to the flusher, asleep in a write to disk.
# Try: --set disk=100us
duration: 1s
params: {disk: 8ms}
jvm: {version: 17}
objects:
  logger: {class: OutputStreamManager}
threads:
  handler:
    count: 16
    arrivals: exp(200us)
    do:
      - work: exp(200us)
      - sync: logger
        do:
          - work: 2us
  flusher:
    do:
      - repeat: forever
        do:
          - sleep: 100ms
          - sync: logger
            do:
              - sleep: $disk
