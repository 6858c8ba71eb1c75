# Can my bounded buffer hang? With `notify`, one reader can wake the other in place of the writer, and then all three
# wait. `locksim explore` shows how; `--set all=1` uses `notify_all`, and it finds nothing.
params: {all: 0}
objects:
  buffer: {class: BoundedBuffer}
variables: {items: 0}
routines:
  tell_others:
    - if: $all
      do:
        - notify_all: buffer
      else:
        - notify: buffer
threads:
  writer:
    do:
      - repeat: 2
        do:
          - sync: buffer
            do:
              - while: items == 1
                do:
                  - wait: buffer
              - set: items = items + 1
              - call: tell_others
  reader:
    count: 2
    do:
      - sleep: 1ms
      - sync: buffer
        do:
          - while: items == 0
            do:
              - wait: buffer
          - set: items = items - 1
          - call: tell_others
