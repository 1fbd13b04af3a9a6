package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;
import dev.midtick.internal.type.ProvisionalRules;

/** libGDX's scene2d. */
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.Actor",
    share = "stage",
    derived = {"listeners", "captureListeners", "debug"},
    degrees = "rotation",
    scales = {"scaleX", "scaleY"})
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.Group",
    ignore = {"worldTransform", "computedTransform", "oldTransform"},
    derived = "cullingArea")
@LibraryRules(type = "com.badlogic.gdx.scenes.scene2d.ui.Widget", dirtyFlags = "needsLayout")
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.ui.Image",
    ignore = {"imageX", "imageY", "imageWidth", "imageHeight"})
@LibraryRules(
    type = {
      "com.badlogic.gdx.scenes.scene2d.EventListener",
      "com.badlogic.gdx.scenes.scene2d.utils.Drawable",
      "com.badlogic.gdx.scenes.scene2d.ui.Skin",
      "com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup",
      "com.badlogic.gdx.scenes.scene2d.ui.Label",
      "com.badlogic.gdx.scenes.scene2d.ui.List",
      "com.badlogic.gdx.scenes.scene2d.ui.ProgressBar",
      "com.badlogic.gdx.scenes.scene2d.ui.SelectBox",
      "com.badlogic.gdx.scenes.scene2d.ui.TextField",
      "com.badlogic.gdx.scenes.scene2d.ui.Touchpad"
    },
    as = As.SHARED)
@ProvisionalRules(
    type = "com.badlogic.gdx.scenes.scene2d.Actor",
    blind = {"actions", "userObject"},
    watched = "actions",
    mayReach = "com.badlogic.gdx.scenes.scene2d.Action")
final class GdxScene {

  private GdxScene() {}
}
