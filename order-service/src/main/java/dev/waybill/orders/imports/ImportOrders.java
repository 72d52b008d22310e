package dev.waybill.orders.imports;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.orders.imports.Results.Taken;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.OrderInFile;
import dev.waybill.orders.imports.layout.StatusRules;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.staging.DryRunStock;
import dev.waybill.orders.imports.staging.LooseLines;
import dev.waybill.orders.intake.CheckedOrder;
import dev.waybill.orders.intake.OrderCheck;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.intake.PlaceOrders;
import dev.waybill.orders.intake.Placed;
import dev.waybill.orders.intake.Placement;
import dev.waybill.orders.product.EditProducts;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Imports a batch of orders, in the caller's transaction. They pass the same check and are placed by the same code as
 * the API's. All reading and checking comes before the stock is locked, so intake waits only for the writes.
 */
@Component
class ImportOrders {

    private final EarlierOrders earlier;
    private final LooseLines looseLines;
    private final OrderCheck check;
    private final PlaceOrders place;
    private final Stock stock;
    private final EditProducts products;
    private final DryRunStock dryRunStock;

    ImportOrders(
            EarlierOrders earlier,
            LooseLines looseLines,
            OrderCheck check,
            PlaceOrders place,
            Stock stock,
            EditProducts products,
            DryRunStock dryRunStock) {
        this.earlier = earlier;
        this.looseLines = looseLines;
        this.check = check;
        this.place = place;
        this.stock = stock;
        this.products = products;
        this.dryRunStock = dryRunStock;
    }

    /** An order to place, with the products that it may create. */
    private record Candidate(OrderInFile source, Placement placement, List<ProductEdit> products) {}

    /** A row of a few bytes may name an order that is here with 2,000 lines, and must be compared with it. */
    List<Item> firstThatFit(List<Item> items) {
        return items.subList(0, earlier.howManyFit(items.stream().map(Item::key).toList()));
    }

    Results take(List<Item> items, RunningImport work) {
        if (!work.options().dryRun()) {
            earlier.keepStoresOut();
        }
        var results = new Results();
        Map<String, OrderSnapshot> known =
                earlier.byReference(items.stream().map(Item::key).toList());
        LooseLines.Found loose = looseLines.concerning(work.id(), items);
        List<Candidate> candidates = new ArrayList<>();
        Map<String, EarlierOrders.FromAStore> fromStores = earlier.fromStores(items);
        results.forEachSound(items, item -> {
            EarlierOrders.FromAStore brought = fromStores.get(item.key());
            if (brought != null && brought.erased() && !known.containsKey(item.key())) {
                // Not rejected, since those rows are kept, and this may be the erased customer's.
                throw item.skipped(
                        Field.REFERENCE,
                        "erased_number",
                        "A store has brought an order with this number, whose customer was erased. If this is another order, give it another reference.");
            }
            if (brought != null) {
                EarlierOrders.requireNotCalledOff(item, brought.id(), brought.status());
                results.add(Taken.DUPLICATE);
            } else {
                candidate(item, known.get(item.key()), loose, work, results)
                        .ifPresentOrElse(candidates::add, () -> results.add(Taken.DUPLICATE));
            }
        });
        if (candidates.isEmpty()) {
            return results;
        }
        List<Verdict<Placed>> verdicts = work.options().dryRun() ? rehearse(candidates, work) : place(candidates, work);
        for (int i = 0; i < candidates.size(); i++) {
            if (verdicts.get(i) instanceof Verdict.Refused<Placed> refused) {
                results.add(candidates.get(i).source().explain(refused.refusal()));
            } else {
                results.add(isCreated(verdicts.get(i)) ? Taken.CREATED : Taken.DUPLICATE);
            }
        }
        return results;
    }

    /** Empty if the order is here already. */
    private Optional<Candidate> candidate(
            Item item, @Nullable OrderSnapshot known, LooseLines.Found loose, RunningImport work, Results results) {
        if (known != null) {
            EarlierOrders.requireNotCalledOff(item, known.id(), known.status());
        }
        try {
            StatusRules.requireOpen(item);
        } catch (Unimportable notOpen) {
            if (known != null && notOpen.problem().outcome() == ImportProblem.Kind.SKIPPED) {
                return Optional.empty();
            }
            throw notOpen;
        }
        var source =
                OrderInFile.read(item, work.options().currency(), work.options().cashOnDelivery());
        if (work.options().dryRun()) {
            results.sampler().offer(item, source.request());
        }
        try {
            CheckedOrder order = check.check(source.request());
            if (known != null && EarlierOrders.isRepeat(order.request(), known)) {
                return Optional.empty();
            }
            loose.requireNoneFor(item);
            List<ProductEdit> offered = work.options().createProducts() ? source.products() : List.of();
            return Optional.of(new Candidate(source, Placement.of(order, work.createdBy() + " (import)"), offered));
        } catch (Refusal refusal) {
            throw new Unimportable(source.explain(refusal));
        }
    }

    private List<Verdict<Placed>> place(List<Candidate> candidates, RunningImport work) {
        if (!work.options().createProducts()) {
            return place.placeAll(placements(candidates), Lane.BULK);
        }
        Map<String, StockLevel> levels = stock.findAll(skus(candidates));
        Set<String> existing = Set.copyOf(levels.keySet());
        imagineProducts(candidates, levels);
        if (levels.size() == existing.size()) {
            return place.placeAll(placements(candidates), Lane.BULK);
        }
        // An order that is rejected must leave no product behind, so only those that would go through are placed.
        List<Verdict<Placed>> expected = place.rehearse(placements(candidates), levels);
        List<Candidate> accepted = created(candidates, expected);
        products.addMissing(accepted.stream()
                .flatMap(candidate -> candidate.products().stream())
                .filter(product -> !existing.contains(product.sku()))
                .toList());
        // The rehearsal held no lock. Since then another order may have taken the last unit, or the reference.
        if (!place.placeAll(placements(accepted), Lane.BULK).stream().allMatch(ImportOrders::isCreated)) {
            throw new Overtaken();
        }
        return expected;
    }

    private List<Verdict<Placed>> rehearse(List<Candidate> candidates, RunningImport work) {
        Map<String, StockLevel> levels = stock.findAll(skus(candidates));
        dryRunStock.deductFrom(levels, work.id());
        imagineProducts(candidates, levels);
        List<Verdict<Placed>> verdicts = place.rehearse(placements(candidates), levels);
        dryRunStock.add(work.id(), lines(created(candidates, verdicts)).toList());
        return verdicts;
    }

    private static void imagineProducts(List<Candidate> candidates, Map<String, StockLevel> levels) {
        candidates.forEach(candidate ->
                candidate.products().forEach(product -> levels.putIfAbsent(product.sku(), product.asNew())));
    }

    private static List<Candidate> created(List<Candidate> candidates, List<Verdict<Placed>> verdicts) {
        return IntStream.range(0, candidates.size())
                .filter(i -> isCreated(verdicts.get(i)))
                .mapToObj(candidates::get)
                .toList();
    }

    private static boolean isCreated(Verdict<Placed> verdict) {
        return verdict.fold(Placed::created, refusal -> false);
    }

    private static List<Placement> placements(List<Candidate> candidates) {
        return candidates.stream().map(Candidate::placement).toList();
    }

    private static Set<String> skus(List<Candidate> candidates) {
        return lines(candidates).map(OrderRequest.Line::sku).collect(toSet());
    }

    private static Stream<OrderRequest.Line> lines(List<Candidate> candidates) {
        return candidates.stream().flatMap(candidate -> candidate.source().request().lines().stream());
    }
}
