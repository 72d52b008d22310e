package dev.waybill.sandbox.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.journal.Journal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One store's products and orders. A restart keeps them and the webhook, but not the faults or the counts. */
public final class Store implements AutoCloseable {

    private static final long FIRST_ID = 1001;
    private static final String SETUP = "setup";

    private final String name;
    private final Journal<Product> products;
    private final Journal<Sale> sales;
    private final Journal<Setup> setups;
    private final Webhooks webhooks;
    private final Door door;
    private final AtomicLong lastDetailId;
    private long lastId;

    record Setup(Past past, @Nullable Webhook webhook) {}

    Store(String name, @Nullable Path folder, Gate gate, Webhooks webhooks) {
        this.name = name;
        this.webhooks = webhooks;
        door = new Door(gate);
        products = new Journal<>(folder, "products.jsonl", Product.class, product -> String.valueOf(product.id()));
        sales = new Journal<>(folder, "orders.jsonl", Sale.class, sale -> String.valueOf(sale.id()));
        setups = new Journal<>(folder, "setup.jsonl", Setup.class, setup -> SETUP);
        lastId = Stream.concat(
                        products.all().stream().map(Product::id),
                        sales.all().stream().map(Sale::id))
                .reduce(Math.max(FIRST_ID - 1, past().lastId()), Math::max);
        lastDetailId = new AtomicLong(System.currentTimeMillis() * 1000);
    }

    public String name() {
        return name;
    }

    /** Stands in for the random text that a store gives each order. */
    public String markOf(Sale sale) {
        return UUID.nameUUIDFromBytes((name() + "/" + sale.id()).getBytes(UTF_8))
                .toString()
                .substring(24);
    }

    public Door door() {
        return door;
    }

    public Stream<Product> products() {
        return Stream.concat(past().allProducts(), products.all().stream().filter(product -> !product.deleted()));
    }

    public Optional<Product> product(long id) {
        return products.find(String.valueOf(id)).or(() -> past().product(id)).filter(product -> !product.deleted());
    }

    /** Leaves out the computed past if the caller's own filter would. */
    public Stream<Sale> sales(boolean completedToo, Instant changedSince) {
        return Stream.concat(
                completedToo && !changedSince.isAfter(past().until()) ? past().allSales() : Stream.empty(),
                sales.all().stream().filter(sale -> sale.status() != Sale.Status.DELETED));
    }

    public Optional<Sale> sale(long id) {
        return sales.find(String.valueOf(id))
                .or(() -> past().sale(id))
                .filter(sale -> sale.status() != Sale.Status.DELETED);
    }

    /** A change that moves the order's time, and that the webhook hears of. */
    public synchronized Sale change(long id, UnaryOperator<Sale> change) {
        var changed = change.apply(stored(id));
        var times = new Sale.Times(
                changed.times().created(), Instant.now(), changed.times().paid());
        return announce(sales.save(changed.with(times)), false);
    }

    /** A change that leaves no mark on the order itself. */
    public synchronized void annotate(long id, UnaryOperator<Trail> change) {
        var sale = stored(id);
        sales.save(sale.with(change.apply(sale.trail())));
    }

    /** For a line, a note, a refund or a fulfillment. Counting on from the clock keeps them apart over a restart. */
    public long nextDetailId() {
        return lastDetailId.incrementAndGet();
    }

    synchronized Product add(NewProduct details) {
        long parentId = details.variant().isEmpty()
                ? 0
                : products.all().stream()
                        .filter(other ->
                                other.parentId() != 0 && other.details().name().equals(details.name()))
                        .findFirst()
                        .map(Product::parentId)
                        .orElseGet(this::nextId);
        return products.save(new Product(nextId(), parentId, details, Instant.now(), false));
    }

    void deleteProduct(long id) {
        var product = products.find(String.valueOf(id))
                .orElseThrow(() -> new IllegalArgumentException("No product was added with the id " + id + "."));
        products.save(new Product(id, product.parentId(), product.details(), product.at(), true));
    }

    synchronized Sale add(NewOrder checkout, Sale.Status status, List<Line> lines, Sale.Times times) {
        return announce(sales.save(new Sale(nextId(), checkout, status, lines, Trail.NONE, times)), true);
    }

    synchronized void seed(int orders, int productCount) {
        if (!past().equals(Past.NONE)) {
            throw new IllegalArgumentException("This store has a past already.");
        }
        var past = new Past(lastId + 1, orders, productCount, Instant.now().minus(Duration.ofDays(2)));
        setups.save(new Setup(past, setup().webhook()));
        lastId = past.lastId();
    }

    synchronized void register(Webhook webhook) {
        setups.save(new Setup(past(), webhook));
        webhooks.registered(this, webhook);
    }

    List<Sale> storedSales() {
        return sales.all();
    }

    Sale stored(long id) {
        return sales.find(String.valueOf(id))
                .orElseThrow(() -> new IllegalArgumentException("No order was placed with the id " + id + "."));
    }

    @Override
    public void close() {
        products.close();
        sales.close();
        setups.close();
    }

    private synchronized long nextId() {
        return ++lastId;
    }

    private Sale announce(Sale sale, boolean created) {
        var webhook = setup().webhook();
        if (webhook != null && !door.controls().losesCallback()) {
            webhooks.changed(this, webhook, sale, created);
        }
        return sale;
    }

    private Past past() {
        return setup().past();
    }

    private Setup setup() {
        return setups.find(SETUP).orElse(new Setup(Past.NONE, null));
    }
}
