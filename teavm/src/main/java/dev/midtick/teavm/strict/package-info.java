/**
 * The functions of {@link java.lang.StrictMath}, for which TeaVM calls the browser's. Their
 * contract is to give the bits that fdlibm 5.3 gives, so the steps and coefficients here are
 * fdlibm's, and no expression may be rearranged. Its notice:
 *
 * <p>Copyright (C) 1993, 2004 by Sun Microsystems, Inc. All rights reserved. Permission to use,
 * copy, modify, and distribute this software is freely granted, provided that this notice is
 * preserved.
 */
@NullMarked
package dev.midtick.teavm.strict;

import org.jspecify.annotations.NullMarked;
