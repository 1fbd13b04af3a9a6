/** For games that use libGDX. They bring that library; Midtick does not. */
@NullMarked
package dev.midtick.gdx;

import org.jspecify.annotations.NullMarked;
