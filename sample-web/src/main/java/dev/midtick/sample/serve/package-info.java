/** Serves the built page to a browser on this machine. It runs on the JVM. */
@NullMarked
package dev.midtick.sample.serve;

import org.jspecify.annotations.NullMarked;
