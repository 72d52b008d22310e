package dev.waybill.dashboard.overview;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The answer to "is everything moving?", which names the first of the worst stages. */
record Headline(String tone, String text) {

    static Headline of(List<Stage> stages) {
        Stage worst = stages.stream().max(Comparator.comparing(Stage::health)).orElseThrow();
        String name = worst.name().toLowerCase(Locale.ROOT);
        return switch (worst.health()) {
            case STALLED -> new Headline(worst.tone(), "Stalled at " + name);
            case SLOW -> new Headline(worst.tone(), "Slow at " + name);
            case FINE, UNKNOWN ->
                new Headline("good", stages.stream().anyMatch(Stage::moving) ? "Everything is moving" : "All is quiet");
        };
    }
}
