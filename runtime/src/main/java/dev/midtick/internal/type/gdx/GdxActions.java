package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.type.ProvisionalRules;

/**
 * scene2d's actions. A pooled one keeps some numbers from its last use until it begins, so those
 * are derived: they depend on what ran before, and only repeat what its target then had.
 */
@LibraryRules(type = "com.badlogic.gdx.scenes.scene2d.Action", share = "pool")
@ProvisionalRules(type = "com.badlogic.gdx.scenes.scene2d.Action", guessesSubclasses = true)
@LibraryRules(
    type = {
      "com.badlogic.gdx.scenes.scene2d.actions.AddAction",
      "com.badlogic.gdx.scenes.scene2d.actions.AddListenerAction",
      "com.badlogic.gdx.scenes.scene2d.actions.AfterAction",
      "com.badlogic.gdx.scenes.scene2d.actions.DelayAction",
      "com.badlogic.gdx.scenes.scene2d.actions.DelegateAction",
      "com.badlogic.gdx.scenes.scene2d.actions.LayoutAction",
      "com.badlogic.gdx.scenes.scene2d.actions.MoveByAction",
      "com.badlogic.gdx.scenes.scene2d.actions.ParallelAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RemoveAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RemoveActorAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RemoveListenerAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RepeatAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RotateByAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RunnableAction",
      "com.badlogic.gdx.scenes.scene2d.actions.ScaleByAction",
      "com.badlogic.gdx.scenes.scene2d.actions.SequenceAction",
      "com.badlogic.gdx.scenes.scene2d.actions.SizeByAction",
      "com.badlogic.gdx.scenes.scene2d.actions.TemporalAction",
      "com.badlogic.gdx.scenes.scene2d.actions.TimeScaleAction",
      "com.badlogic.gdx.scenes.scene2d.actions.TouchableAction",
      "com.badlogic.gdx.scenes.scene2d.actions.VisibleAction",
    })
@LibraryRules(
    type = {
      "com.badlogic.gdx.scenes.scene2d.actions.AlphaAction",
      "com.badlogic.gdx.scenes.scene2d.actions.RotateToAction"
    },
    derived = "start")
@LibraryRules(
    type = {
      "com.badlogic.gdx.scenes.scene2d.actions.MoveToAction",
      "com.badlogic.gdx.scenes.scene2d.actions.ScaleToAction"
    },
    derived = {"startX", "startY"})
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.actions.SizeToAction",
    derived = {"startWidth", "startHeight"})
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.actions.ColorAction",
    derived = {"startR", "startG", "startB", "startA"})
@LibraryRules(
    type = {
      "com.badlogic.gdx.scenes.scene2d.actions.FloatAction",
      "com.badlogic.gdx.scenes.scene2d.actions.IntAction"
    },
    derived = "value")
@LibraryRules(
    type = "com.badlogic.gdx.scenes.scene2d.actions.RelativeTemporalAction",
    derived = "lastPercent")
final class GdxActions {

  private GdxActions() {}
}
