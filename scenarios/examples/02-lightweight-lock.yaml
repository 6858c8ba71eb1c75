# One thread locks an object in JDK 8's first four seconds, and gets a lightweight lock.
# Many expect a bias here, but bias has not been switched on yet. While the lock is held the word ends in 00 and points
# into the thread's stack. The exit puts the old word back.
threads:
  main:
    do:
      - new: item
        class: Item
      - print: item
        label: before
        expect: {mark: 0x1}
      - sync: item
        do:
          - print: item
            label: inside
            expect: {state: lightweight}
      - print: item
        label: after
        expect: {mark: 0x1}
