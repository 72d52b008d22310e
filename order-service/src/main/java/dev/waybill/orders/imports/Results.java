package dev.waybill.orders.imports;

import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.staging.Sampler;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What became of the items of one batch. */
final class Results {

    enum Taken {
        CREATED,
        UPDATED,
        DUPLICATE
    }

    private final Map<Taken, Integer> counts = new EnumMap<>(Taken.class);
    private final List<ImportProblem> problems = new ArrayList<>();
    private final Sampler sampler = new Sampler();

    Sampler sampler() {
        return sampler;
    }

    List<Integer> rejectedRows() {
        return problems.stream()
                .filter(problem -> problem.outcome() == ImportProblem.Kind.REJECTED)
                .map(ImportProblem::row)
                .toList();
    }

    void add(Taken taken) {
        counts.merge(taken, 1, Integer::sum);
    }

    void add(ImportProblem problem) {
        problems.add(problem);
    }

    /** Reads each sound item. One that is {@link Unimportable} becomes a problem, and the others go on. */
    void forEachSound(List<Item> items, Consumer<Item> read) {
        for (Item item : items) {
            try {
                item.requireSound();
                read.accept(item);
            } catch (Unimportable unimportable) {
                add(unimportable.problem());
            }
        }
    }

    int count(Taken taken) {
        return counts.getOrDefault(taken, 0);
    }

    long count(ImportProblem.Kind outcome) {
        return problems.stream().filter(problem -> problem.outcome() == outcome).count();
    }

    List<ImportProblem> problems() {
        return problems;
    }
}
