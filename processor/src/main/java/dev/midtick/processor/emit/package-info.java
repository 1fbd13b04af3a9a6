/**
 * Writes the model as Java, one field a line. The only user of JavaPoet. Users' names always go in
 * as format arguments, since {@code $} is legal in them.
 */
@NullMarked
package dev.midtick.processor.emit;

import org.jspecify.annotations.NullMarked;
