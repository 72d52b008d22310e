package dev.waybill.orders.product;

import dev.waybill.contracts.stock.Movement;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.FieldErrors;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Adds and changes products, with their counts. */
@Service
public class EditProducts {

    private final Products products;
    private final EntityManager entities;
    private final Stock stock;
    private final Ledger ledger;
    private final AuditLog audit;

    EditProducts(Products products, EntityManager entities, Stock stock, Ledger ledger, AuditLog audit) {
        this.products = products;
        this.entities = entities;
        this.stock = stock;
        this.ledger = ledger;
        this.audit = audit;
    }

    /** An edit that would leave fewer units than are reserved is refused, and the others go ahead. */
    @Transactional
    public List<Verdict<StockLevel>> putAll(List<ProductEdit> edits) {
        return putAll(edits, Movement.Kind.IMPORT, null);
    }

    private List<Verdict<StockLevel>> putAll(List<ProductEdit> edits, Movement.Kind cause, @Nullable String actor) {
        List<String> skus = edits.stream().map(ProductEdit::sku).toList();
        stock.open(skus);
        Map<String, StockLevel> before = stock.lock(skus);
        Map<String, StockLevel> levels = new HashMap<>(before);
        Map<String, ProductDetails> known = new HashMap<>();
        products.findAllById(skus).forEach(product -> known.put(product.sku(), product));

        List<Verdict<StockLevel>> verdicts = new ArrayList<>();
        edits.forEach(edit -> verdicts.add(Verdict.of(() -> put(edit, levels, known))));

        stock.setOnHand(levels.values());
        ledger.add(levels.values().stream()
                .map(level -> entryOf(Objects.requireNonNull(before.get(level.sku())), level, cause, actor))
                .filter(entry -> entry.delta() != 0)
                .toList());
        // Orders placed later in this transaction read the details with SQL.
        entities.flush();
        return verdicts;
    }

    /** The first edit of a SKU counts, and a product that exists is left as it is. */
    @Transactional
    public void addMissing(List<ProductEdit> edits) {
        List<String> skus = edits.stream().map(ProductEdit::sku).toList();
        stock.open(skus);
        Set<String> taken = new HashSet<>(stock.findAll(skus).keySet());
        putAll(edits.stream().filter(edit -> taken.add(edit.sku())).toList());
    }

    /** Makes some of the products from before an upgrade findable as the others are. Returns whether there were any. */
    @Transactional
    public boolean indexAgain(int limit) {
        List<ProductDetails> waiting = products.findByWordsIsNullOrderBySku(Limit.of(limit));
        waiting.forEach(ProductDetails::index);
        return !waiting.isEmpty();
    }

    @Transactional
    StockLevel put(ProductEdit edit, @Nullable String ifMatch, Caller caller) {
        stock.openOnly(edit.sku());
        StockLevel before = stock.find(edit.sku()).orElse(null);
        if (ifMatch != null) {
            ProductTag.require(ifMatch, before, edit.count() != null);
        }
        StockLevel level = putAll(List.of(edit), Movement.Kind.COUNT, caller.actor())
                .get(0)
                .orThrow();
        audit.record(caller, "product.put", edit.sku(), level.changesSince(before));
        return level;
    }

    /** Stores nothing. Refuses a wrong code, and a count below what is reserved. */
    public static StockLevel after(ProductEdit edit, StockLevel before) {
        var errors = new FieldErrors();
        edit.codes().faults().forEach((field, fault) -> errors.add("/" + field, fault));
        errors.refuseIfAny();
        try {
            return edit.applyTo(before);
        } catch (ImpossibleCount refused) {
            throw Refusal.conflict(refused.code(), refused.why());
        }
    }

    private static LedgerEntry entryOf(
            StockLevel before, StockLevel after, Movement.Kind cause, @Nullable String actor) {
        long delta = Objects.requireNonNullElse(after.onHand(), 0L) - Objects.requireNonNullElse(before.onHand(), 0L);
        return new LedgerEntry(
                after.sku(), delta, after.onHand() == null ? Movement.Kind.UNTRACKED : cause, null, null, actor);
    }

    private StockLevel put(ProductEdit edit, Map<String, StockLevel> levels, Map<String, ProductDetails> known) {
        StockLevel level = after(edit, Objects.requireNonNull(levels.get(edit.sku())));
        levels.put(edit.sku(), level);
        ProductDetails product = known.computeIfAbsent(edit.sku(), sku -> new ProductDetails(sku));
        product.describe(level);
        entities.persist(product);
        return level;
    }
}
