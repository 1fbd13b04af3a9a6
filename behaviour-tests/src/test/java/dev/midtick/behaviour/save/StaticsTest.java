package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ObjectMap;
import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved static fields of each kind, and the fields of a saved enum's constants. */
class StaticsTest {
  @GameState
  @SuppressWarnings("ImmutableEnumChecker") // Its changes are the subject.
  enum Team {
    RED,
    BLUE;

    final List<Scout> members = new ArrayList<>();
    final Vector2 flag = new Vector2();
    Vector2 target = new Vector2();
    int score;
  }

  static final class Scout {
    Team team = Team.RED;
  }

  @GameState
  static final class Camp {
    @GameState private static final Object NOBODY = new Object();
    @GameState private static final int[] VISITS = new int[2];
    @GameState private static Vector2 wind = new Vector2();
    @GameState private static Team leader = Team.RED;
    @GameState private static String motto = "";

    final List<Scout> scouts = new ArrayList<>();
    Object guard = NOBODY;
    Vector2 rally = new Vector2();

    void tick() {
      Scout scout = new Scout();
      scout.team = scouts.size() % 2 == 0 ? Team.RED : Team.BLUE;
      scouts.add(scout);
      scout.team.members.add(scout);
      scout.team.score += scouts.size();
      scout.team.flag.x++;
      scout.team.target = new Vector2(scouts.size(), 1);
      rally = scout.team.target;
      wind = new Vector2(wind.y, scouts.size());
      leader = scout.team;
      motto += scouts.size();
      VISITS[scouts.size() % 2]++;
    }

    @SuppressWarnings("ReferenceEquality") // Aliases are part of what must come back.
    String describe() {
      List<Object> seen = new ArrayList<>(List.of(wind, leader, motto, VISITS[0], VISITS[1]));
      seen.addAll(List.of(guard == NOBODY, rally == leader.target));
      for (Team team : Team.values()) {
        seen.addAll(List.of(team.score, team.flag, team.target));
        team.members.forEach(member -> seen.add(scouts.indexOf(member)));
      }
      return seen.toString();
    }
  }

  @Test
  void theyChangeOnlyWhenALoopLoadsThem() throws IOException {
    SaveFormat<Camp> format = SaveFormat.builder(new StaticsTest_CampOps()).build();
    GameLoop<Camp> loop =
        GameLoop.builder(new StaticsTest_CampOps(), new Camp(), (camp, tick) -> camp.tick())
            .build();
    for (int i = 0; i < 5; i++) {
      loop.step();
    }
    String saved = loop.state().describe();
    byte[] file = Saves.bytes(format, loop.state());
    for (int i = 0; i < 3; i++) {
      loop.step();
    }
    String later = loop.state().describe();

    Loaded<Camp> loaded = Saves.read(format, file);
    assertThat(loop.state().describe()).isEqualTo(later);
    loop.load(loaded);

    assertThat(loaded.changes()).isEmpty();
    assertThat(loop.state().describe()).isEqualTo(saved);
    assertThat(saved).contains("true, true");
  }

  @GameState
  static final class Guild {
    @GameState private static int nextId;
    @GameState private static final Random DICE = new Random(1);
    @GameState private static final List<Member> ROLL = new ArrayList<>();
    @GameState private static final ObjectMap<String, Member> BY_NAME = new ObjectMap<>(1);

    final List<Member> members = new ArrayList<>();
    transient int idAtLoad;

    void hire() {
      Member member = new Member();
      member.id = nextId++;
      member.luck = DICE.nextInt();
      members.add(member);
      ROLL.add(member);
      BY_NAME.put("member " + member.id, member);
    }

    static Guild anew(int members) {
      nextId = 0;
      DICE.setSeed(1);
      ROLL.clear();
      BY_NAME.clear(1);
      Guild guild = new Guild();
      for (int i = 0; i < members; i++) {
        guild.hire();
      }
      return guild;
    }

    String describe() {
      return nextId
          + " "
          + members.stream().map(each -> each.id + ":" + each.luck).toList()
          + ROLL.stream().map(members::indexOf).toList()
          + BY_NAME.size
          + members.stream()
              .map(each -> members.indexOf(BY_NAME.get("member " + each.id)))
              .toList();
    }
  }

  static final class Member {
    int id;
    int luck;
  }

  /** At some of these sizes, the migration makes the table grow. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 5, 6})
  void hooksWorkOnTheFilesStaticFieldsAndTheRunningGameKeepsItsOwn(int saved) throws IOException {
    Guild unbroken = Guild.anew(saved + 2);
    unbroken.members.get(0).luck = 0;
    String wanted = unbroken.describe();
    byte[] file =
        Saves.bytes(
            SaveFormat.builder(new StaticsTest_GuildOps()).version(1).build(), Guild.anew(saved));
    SaveFormat<Guild> format =
        SaveFormat.builder(new StaticsTest_GuildOps())
            .version(2)
            .migrate(1, Guild.class, (old, guild) -> guild.hire())
            .afterLoad(Guild.class, guild -> guild.idAtLoad = Guild.nextId)
            .build();
    GameLoop<Guild> loop =
        GameLoop.builder(new StaticsTest_GuildOps(), Guild.anew(2), (guild, tick) -> guild.hire())
            .build();
    String running = loop.state().describe();

    Loaded<Guild> loaded = Saves.read(format, file);
    assertThat(loop.state().describe()).isEqualTo(running);
    loop.step();
    loaded.state().members.get(0).luck = 0;
    loop.load(loaded);
    loop.step();

    assertThat(loop.state().idAtLoad).isEqualTo(saved + 1);
    assertThat(loop.state().describe()).isEqualTo(wanted);
  }
}
