/**
 * How to read, write and create each kind of object: generated classes, JDK containers and JDK
 * types with hidden state. A shape holds no state, and knows nothing of graphs or snapshots.
 */
@NullMarked
package dev.midtick.internal.type;

import org.jspecify.annotations.NullMarked;
