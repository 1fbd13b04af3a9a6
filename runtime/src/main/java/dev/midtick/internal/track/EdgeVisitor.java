package dev.midtick.internal.track;

/** Takes the ids that one object links to. An id of 0 is a link that leads to no state. */
interface EdgeVisitor {
  void visit(int[] edges, int from, int count);
}
