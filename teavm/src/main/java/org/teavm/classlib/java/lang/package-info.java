/** Classes that TeaVM takes as additions to its {@code java.lang}. */
@NullMarked
package org.teavm.classlib.java.lang;

import org.jspecify.annotations.NullMarked;
