/** Matches between whole loops, on the simulated network and on loopback. */
package dev.midtick.behaviour.net;
