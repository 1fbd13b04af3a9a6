/**
 * Draws the arena on any {@link dev.midtick.sample.scene.Surface}, so the window and the browser
 * show the same picture. It names no renderer, and changes no game state.
 */
@NullMarked
package dev.midtick.sample.scene;

import org.jspecify.annotations.NullMarked;
