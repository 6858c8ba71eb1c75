# What else a header holds: the class pointer, an array's length, and padding to 8 bytes.
# The plain object takes 16 bytes. Compact headers move the class into the mark word, which makes it 8.
# Try: -XX:-UseCompressedClassPointers
# Try: --jdk 25 -XX:+UseCompactObjectHeaders
jvm: {version: 17}
objects:
  item: {class: Item}
  numbers: {class: 'int[]', length: 3}
threads:
  main:
    do:
      - print: item
        label: an object
        expect: {state: unlocked}
      - print: numbers
        label: an array
        expect: {state: unlocked}
