#include "locks/mark_word.hpp"

namespace locksim {
namespace {

DecodedMark with_fields(LockState state, MarkWord mark, const MarkLayout& layout) {
  DecodedMark decoded{.state = state, .age = mark.age(), .hash = mark.get(layout.hash)};
  if (layout.class_id.width != 0) decoded.class_id = mark.get(layout.class_id);
  return decoded;
}

DecodedMark with_bias(MarkWord mark, const MarkLayout& layout) {
  DecodedMark decoded{.state = LockState::biasable, .epoch = mark.get(layout.epoch), .age = mark.age()};
  if (const Address owner = layout.bias_owner(mark); owner != 0) {
    decoded.state = LockState::biased;
    decoded.address = owner;
  }
  return decoded;
}

}  // namespace

DecodedMark decode(MarkWord mark, const MarkLayout& layout) {
  switch (mark.tag()) {
    case MarkWord::Tag::unlocked:
      if (mark.has_bias_pattern() && layout.thread.width != 0) return with_bias(mark, layout);
      return with_fields(LockState::unlocked, mark, layout);
    case MarkWord::Tag::thin:
      if (layout.thin_word_keeps_fields) return with_fields(LockState::lightweight, mark, layout);
      if (mark == MarkWord::inflating()) return {.state = LockState::inflating};
      return {.state = LockState::lightweight, .address = mark.pointer()};
    case MarkWord::Tag::inflated:
      if (layout.inflated_word_keeps_fields) return with_fields(LockState::heavyweight, mark, layout);
      return {.state = LockState::heavyweight, .address = mark.pointer()};
    case MarkWord::Tag::gc_marked: break;
  }
  return {.state = LockState::gc_marked, .address = mark.pointer()};
}

}  // namespace locksim
