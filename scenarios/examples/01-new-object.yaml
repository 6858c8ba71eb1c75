# The header of an object that nobody has locked.
# Its first byte ends in 001: unlocked, with no hash yet and age 0. The lowest byte comes first, as in JOL.
# JDK 11 gives 101 instead: the object is ready for a bias, but names no thread.
# Try: --jdk 11 --set word=0x5
params: {word: 0x1}
threads:
  main:
    do:
      - new: item
        class: Item
      - print: item
        label: new
        expect: {mark: $word}
