package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

/** What belongs to every root of a module, and so needs a compilation of its own. */
class StaticStateTest {
  @Test
  void anEnumThatNoFieldNamesIsSaved() {
    assertThat(
            Fixture.of(
                    "@GameState enum Alarm { BELL; private int rings; int ring() { return ++rings; } }",
                    """
                    @GameState class World {
                      static int run() {
                        Snapshot<World> saved = new WorldOps().newSnapshot();
                        saved.capture(new World());
                        Alarm.BELL.ring();
                        saved.restore();
                        return Alarm.BELL.ring();
                      }
                    }
                    """)
                .run("World"))
        .isEqualTo("1");
  }

  @Test
  void aNativeWorldInAnyStaticFieldRulesOutPrediction() {
    assertThat(
            Fixture.of(
                    "package com.badlogic.gdx.physics.box2d; public class World {}",
                    "class Physics { static com.badlogic.gdx.physics.box2d.World world; }",
                    """
                    @GameState class Game {
                      static String run() {
                        try {
                          GameLoop.builder(new GameOps(), new Game(), (game, tick) -> {}).mode(Mode.RENDER_TICK);
                          return "allowed";
                        } catch (IllegalArgumentException refused) {
                          return refused.getMessage();
                        }
                      }
                    }
                    """)
                .run("Game"))
        .contains("Physics.world is a com.badlogic.gdx.physics.box2d.World");
  }
}
