# An array is never biasable, and otherwise locks like any object.
objects:
  ints: {class: 'int[]', length: 4}
  names: {class: 'String[]', length: 2, count: 2}
  plain: {class: Item}
threads:
  main:
    do:
      - print: ints
        label: fresh
      - print: plain
        label: plain
      - sync: ints
        do:
          - print: ints
            label: held
      - print: ints
        label: released
      - hash: names[0]
      - print: names[0]
        label: hashed
      - sync: names[1]
        do:
          - wait: names[1]
            timeout: 1ms
          - print: names[1]
            label: waited
      - new: bytes
        class: 'byte[]'
        length: 0
      - sync: bytes
        do:
          - print: bytes
            label: new-held
