package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.type.ProvisionalRules;

/**
 * Gives a root that includes {@code Pools} the code for pools. {@code GlobalPools} does the rest.
 */
@LibraryRules(type = "com.badlogic.gdx.utils.Pools")
@ProvisionalRules(type = "com.badlogic.gdx.utils.Pools", mayReach = "com.badlogic.gdx.utils.Pool")
final class GdxPools {

  private GdxPools() {}
}
