package dev.midtick.internal;

/**
 * Lets a class that was generated for contract 1 load, so that {@link Catalog#Catalog()} can say to
 * recompile it.
 */
public abstract class GeneratedStateOps {
  /** Is never reached. */
  protected GeneratedStateOps() {}
}
