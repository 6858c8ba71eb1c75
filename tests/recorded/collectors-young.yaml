# A young collection adds 1 to the age of every kind of word, displaced ones too, and keeps biases.
objects:
  blank: {class: Item}
  used: {class: Item}
  hashed: {class: Item}
  revoked: {class: Item}
  idle: {class: Item}
  held: {class: Item}
  inflated: {class: Item}
threads:
  main:
    do:
      - sync: used
      - hash: hashed
      - sync: revoked
        do:
          - notify: revoked
      - sync: idle
        do:
          - wait: idle
            timeout: 1ms
      - sync: held
        do:
          - sync: inflated
            do:
              - wait: inflated
                timeout: 1ms
              - gc: young
              - print: held
                label: held-inside
              - print: inflated
                label: inflated-inside
      - print: blank
        label: blank-once
      - print: used
        label: used-once
      - print: hashed
        label: hashed-once
      - print: revoked
        label: revoked-once
      - print: idle
        label: idle-once
      - print: held
        label: held-once
      - print: inflated
        label: inflated-once
      - gc: young
      - print: blank
        label: blank-twice
      - print: used
        label: used-twice
      - print: hashed
        label: hashed-twice
      - print: revoked
        label: revoked-twice
      - print: idle
        label: idle-twice
      - print: held
        label: held-twice
      - print: inflated
        label: inflated-twice
