package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.product.EditProducts;
import dev.waybill.orders.product.ProductCodes;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.StandInSku;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreText;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes products from a store's catalogue, untracked. A correction here stands until the store changes that same detail. */
@Service
class StoreProducts {

    private record Said(String name, int weightGrams, ProductCodes codes) {

        static Said in(StoreProduct product) {
            String name = StoreText.line(product.name(), ProductEdit.MAX_NAME_LENGTH);
            return new Said(
                    name.isEmpty() ? skuOf(product.sku()) : name,
                    Math.max(0, Math.min(product.weightGrams(), ProductEdit.MAX_WEIGHT_GRAMS)),
                    new ProductCodes(
                                    StoreText.lineOrNull(product.hsCode(), 100),
                                    StoreText.lineOrNull(product.originCountry(), 100),
                                    StoreText.lineOrNull(product.barcode(), 200))
                            .withoutFaults());
        }
    }

    private final JdbcClient db;
    private final Stock stock;
    private final EditProducts edit;

    StoreProducts(JdbcClient db, Stock stock, EditProducts edit) {
        this.db = db;
        this.stock = stock;
        this.edit = edit;
    }

    /** A store's SKU as one that Waybill can hold. */
    static String skuOf(String given) {
        String sku = StoreText.line(given, 10 * Sku.MAX_LENGTH);
        return Sku.faultIn(sku).isEmpty() ? sku : StandInSku.forShopify(sku);
    }

    @Transactional
    void take(UUID store, List<StoreProduct> catalogue) {
        Map<String, StoreProduct> byId = new TreeMap<>();
        catalogue.stream()
                .filter(product -> product.ships() && !skuOf(product.sku()).isEmpty())
                .forEach(product -> byId.put(product.id(), product));
        Map<String, Said> earlier = earlier(store, byId.keySet());
        Map<String, StockLevel> ours = stock.findAll(
                byId.values().stream().map(product -> skuOf(product.sku())).toList());
        List<StoreProduct> news = byId.values().stream()
                .filter(product ->
                        !Said.in(product).equals(earlier.get(product.id())) || !ours.containsKey(skuOf(product.sku())))
                .toList();
        if (!news.isEmpty()) {
            edit.putAll(news.stream()
                    .map(product -> editFor(skuOf(product.sku()), Said.in(product), earlier.get(product.id()), ours))
                    .toList());
            remember(store, news);
        }
    }

    /** For lines whose product the catalogue no longer has, or has under another SKU. */
    void addMissing(StoreOrder order, Asked asked, Map<String, StoreProduct> catalogue) {
        Set<String> known = stock.findAll(asked.seen().units().skus()).keySet();
        List<ProductEdit> missing = new ArrayList<>();
        for (int i = 0; i < asked.lines().size(); i++) {
            Seen.Line line = asked.lines().get(i);
            if (line.quantity() > 0 && !line.sku().isEmpty() && !known.contains(line.sku())) {
                var bare = new StoreProduct("", line.sku(), order.lines().get(i).name(), 0, null, true);
                Said said = Said.in(line.productId() == null ? bare : catalogue.getOrDefault(line.productId(), bare));
                missing.add(editFor(line.sku(), said, null, Map.of()));
            }
        }
        if (!missing.isEmpty()) {
            edit.addMissing(missing);
        }
    }

    /** A product that was here first only gains what it lacks. */
    private static ProductEdit editFor(String sku, Said now, @Nullable Said earlier, Map<String, StockLevel> products) {
        StockLevel ours = products.get(sku);
        if (ours == null) {
            return new ProductEdit(sku, now.name(), now.weightGrams(), null, now.codes());
        }
        boolean name =
                earlier == null ? ours.name().equals(sku) : !earlier.name().equals(now.name());
        boolean weight = earlier == null ? ours.weightGrams() == 0 : earlier.weightGrams() != now.weightGrams();

        return new ProductEdit(
                sku,
                name ? now.name() : ours.name(),
                weight ? now.weightGrams() : ours.weightGrams(),
                null,
                new ProductCodes(
                        codeFor(ProductCodes::hsCode, now, earlier, ours),
                        codeFor(ProductCodes::originCountry, now, earlier, ours),
                        codeFor(ProductCodes::barcode, now, earlier, ours)));
    }

    /** Null leaves it as it is. */
    private static @Nullable String codeFor(
            Function<ProductCodes, @Nullable String> code, Said now, @Nullable Said earlier, StockLevel ours) {
        String theirs = code.apply(now.codes());
        boolean follows = earlier == null
                ? code.apply(ours.codes()) == null
                : !Objects.equals(code.apply(earlier.codes()), theirs);
        return follows ? requireNonNullElse(theirs, "") : null;
    }

    private Map<String, Said> earlier(UUID store, Set<String> ids) {
        Map<String, Said> earlier = new HashMap<>();
        db.sql("select * from store_products where store_id = ? and id = any (?)")
                .param(store)
                .param(ids.toArray(String[]::new))
                .query(row -> {
                    earlier.put(
                            row.getString("id"),
                            new Said(
                                    row.getString("name"),
                                    row.getInt("weight_grams"),
                                    StoredJson.read(row.getString("codes"), ProductCodes.class)));
                });
        return earlier;
    }

    private void remember(UUID store, List<StoreProduct> products) {
        db.sql("""
                        insert into store_products select ?, * from unnest(?::text[], ?::text[], ?::integer[], ?::jsonb[])
                        on conflict (store_id, id) do update
                        set (name, weight_grams, codes) = (excluded.name, excluded.weight_grams, excluded.codes)
                        """)
                .param(store)
                .params(Columns.of(products)
                        .and(StoreProduct::id)
                        .and(product -> Said.in(product).name())
                        .and(product -> Said.in(product).weightGrams())
                        .and(product -> StoredJson.write(Said.in(product).codes()))
                        .arrays())
                .update();
    }
}
