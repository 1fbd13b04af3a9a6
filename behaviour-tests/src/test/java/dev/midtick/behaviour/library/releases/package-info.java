/**
 * Holds Midtick's rules to other releases of libGDX and jMonkeyEngine than those that this module
 * is built with. Maven copies their jars to {@code target/releases}.
 */
package dev.midtick.behaviour.library.releases;
