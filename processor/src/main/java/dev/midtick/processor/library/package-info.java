/**
 * What Midtick knows about the JDK and about game libraries, by name and with no dependency on
 * them. To support one more library type, add it to a table here.
 */
@NullMarked
package dev.midtick.processor.library;

import org.jspecify.annotations.NullMarked;
