package dev.waybill.orders.product;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Adds and changes products, and corrects their counts. */
@Service
public class EditProducts {

    private final Products products;
    private final EntityManager entities;
    private final Stock stock;
    private final AuditLog audit;

    EditProducts(Products products, EntityManager entities, Stock stock, AuditLog audit) {
        this.products = products;
        this.entities = entities;
        this.stock = stock;
        this.audit = audit;
    }

    /** An edit that would leave fewer units than are reserved is refused, and the others go ahead. */
    @Transactional
    public List<Verdict<StockLevel>> putAll(List<ProductEdit> edits) {
        List<String> skus = edits.stream().map(ProductEdit::sku).toList();
        stock.open(skus);
        Map<String, StockLevel> levels = stock.lock(skus);
        Map<String, Product> known = new HashMap<>();
        products.findAllById(skus).forEach(product -> known.put(product.sku(), product));

        List<Verdict<StockLevel>> verdicts = new ArrayList<>();
        edits.forEach(edit -> verdicts.add(Verdict.of(() -> put(edit, levels, known))));

        stock.setOnHand(levels.values());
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

    @Transactional
    StockLevel put(ProductEdit edit, Caller caller) {
        stock.openOnly(edit.sku());
        StockLevel level = putAll(List.of(edit)).get(0).orThrow();
        audit.record(caller, "product.put", edit.sku(), "on hand: " + Objects.toString(level.onHand(), "untracked"));
        return level;
    }

    @Transactional
    StockLevel adjust(String sku, long delta, String reason, Caller caller) {
        StockLevel before = stock.lockOnly(sku).orElseThrow(() -> Refusal.notFound("product " + sku));
        StockLevel after = before.adjustedBy(delta);
        stock.setOnHand(List.of(after));
        audit.record(caller, "stock.adjust", sku, String.format(Locale.ROOT, "%+d: %s", delta, reason));
        return after;
    }

    private StockLevel put(ProductEdit edit, Map<String, StockLevel> levels, Map<String, Product> known) {
        StockLevel level = edit.applyTo(Objects.requireNonNull(levels.get(edit.sku())));
        levels.put(edit.sku(), level);
        Product product = known.computeIfAbsent(edit.sku(), sku -> new Product(sku));
        product.describe(edit.name(), edit.weightGrams());
        entities.persist(product);
        return level;
    }
}
