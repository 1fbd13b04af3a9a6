/** What Midtick knows of Kotlin's standard library, whose classes it names only in strings. */
@NullMarked
package dev.midtick.internal.type.kotlin;

import org.jspecify.annotations.NullMarked;
