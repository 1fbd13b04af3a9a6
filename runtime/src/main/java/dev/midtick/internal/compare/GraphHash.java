package dev.midtick.internal.compare;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Table;
import java.util.Arrays;

/**
 * Hashes a graph of numbered nodes so that their numbers do not matter. Each node comes with a hash
 * of its own contents, and each edge with a key that tells it from the node's other edges.
 *
 * <p>A node's label is its own hash plus a term for each edge that reaches it in the fewest steps,
 * which no order of visiting can change. The hash is the sum of all labels, and of a term for every
 * other edge. The members of a set have no key to tell them apart, so below a set each node is
 * hashed once more, together with all that lies below it.
 */
final class GraphHash {
  /** The key of an edge to a map's key, when the next edge leads to its value. */
  static final long ENTRY_KEY = 0x243F6A8885A308D3L;

  /** For each node, its label and then the range of its edges, side by side for the cache. */
  private long[] nodes = {};

  private int[] depths = {};
  private int[] queue = {};
  private int[] targets = {};
  private long[] keys = {};
  private long[] subtrees = {};
  private int edgeCount;
  private int firstEdge;
  private int idLimit;
  private final IntStack unkeyed = new IntStack();
  private final long[] scratch = new long[Table.PAGE_ROWS];

  /** Returns a bijection of {@code value} in which each bit depends on all others. */
  static long scramble(long value) {
    long mixed = (value ^ (value >>> 32)) * 0xD6E8FEB86659FD93L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  /** Starts on a graph whose nodes are below {@code limit}. Node 0 may be added, and is ignored. */
  void start(int limit) {
    if (depths.length < limit) {
      int capacity = Refs.grow(depths.length, limit);
      nodes = new long[Math.multiplyExact(2, capacity)];
      depths = new int[capacity];
      queue = new int[capacity];
    }
    Arrays.fill(depths, 0, limit, 0);
    idLimit = limit;
    edgeCount = 0;
    firstEdge = 0;
    unkeyed.clear();
  }

  int idLimit() {
    return idLimit;
  }

  /** Returns room for the own hashes of one page. */
  long[] scratch() {
    return scratch;
  }

  /** Makes room for this many more calls of {@link #edge}. */
  void reserve(int edges) {
    int needed = Math.addExact(edgeCount, edges);
    if (targets.length < needed) {
      targets = Refs.reserve(targets, needed);
      keys = Arrays.copyOf(keys, targets.length);
    }
  }

  /** Adds an edge of the next {@link #node}, unless {@code target} is 0. */
  void edge(int target, long key) {
    targets[edgeCount] = target;
    keys[edgeCount] = key;
    edgeCount += -target >>> 31;
  }

  /** Adds a node, with the edges that were added since the last. */
  void node(int id, long own) {
    nodes[2 * id] = own;
    nodes[2 * id + 1] = (long) firstEdge << 32 | edgeCount;
    firstEdge = edgeCount;
  }

  /** Notes that the keys of a node's edges may not tell them apart. */
  void markUnkeyed(int id) {
    unkeyed.push(id);
  }

  /** Returns the hash of what the roots reach. Only the first root is told from the others. */
  long hash(int[] roots) {
    long[] nodes = this.nodes;
    int[] depths = this.depths;
    int[] queue = this.queue;
    int reached = 0;
    for (int i = 0; i < roots.length; i++) {
      if (roots[i] != 0) {
        depths[roots[i]] = 1;
        nodes[2 * roots[i]] += i == 0 ? ENTRY_KEY : 0;
        queue[reached++] = roots[i];
      }
    }
    long sum = 0;
    for (int head = 0; head < reached; head++) {
      int node = queue[head];
      long label = scramble(nodes[2 * node]);
      long range = nodes[2 * node + 1];
      sum += label;
      for (int edge = (int) (range >>> 32); edge < (int) range; edge++) {
        int target = targets[edge];
        long way = scramble(label + keys[edge]);
        int below = depths[node] + 1;
        if (depths[target] == 0) {
          depths[target] = below;
          queue[reached++] = target;
          nodes[2 * target] += way;
        } else if (depths[target] == below) {
          nodes[2 * target] += way;
        } else {
          sum += scramble(way + nodes[2 * target]);
        }
      }
    }
    return sum + subtreesBelowUnkeyed(reached);
  }

  private long subtreesBelowUnkeyed(int reached) {
    int top = Integer.MAX_VALUE;
    for (int i = 0; i < unkeyed.size(); i++) {
      int depth = depths[unkeyed.get(i)];
      top = depth == 0 ? top : Math.min(top, depth);
    }
    if (top != Integer.MAX_VALUE && subtrees.length < idLimit) {
      subtrees = new long[depths.length];
    }
    long sum = 0;
    for (int i = reached - 1; i >= 0 && depths[queue[i]] >= top; i--) {
      int node = queue[i];
      long hash = ~nodes[2 * node];
      long range = nodes[2 * node + 1];
      for (int edge = (int) (range >>> 32); edge < (int) range; edge++) {
        long term = keys[edge] + seenFrom(node, targets[edge]);
        if (keys[edge] == ENTRY_KEY && edge + 1 < (int) range) {
          term = scramble(term) + seenFrom(node, targets[++edge]);
        }
        hash += scramble(term);
      }
      subtrees[node] = scramble(hash);
      sum += subtrees[node];
    }
    return sum;
  }

  /** A deeper node has its subtree's hash by now. For any other, that depends on the order. */
  private long seenFrom(int node, int target) {
    return depths[target] > depths[node] ? subtrees[target] : nodes[2 * target];
  }
}
