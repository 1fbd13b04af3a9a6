/**
 * How to read, write and create each kind of object: generated classes, arrays and adapted types. A
 * shape knows nothing of graphs or snapshots. {@code open} finds the fields of classes that have no
 * generated code. The other packages below declare the types that Midtick knows, with the
 * annotations that users have; nothing here uses them.
 */
@NullMarked
package dev.midtick.internal.type;

import org.jspecify.annotations.NullMarked;
