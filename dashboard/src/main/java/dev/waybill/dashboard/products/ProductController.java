package dev.waybill.dashboard.products;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.stock.Movement;
import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Versioned;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A SKU travels as a parameter here, because it may hold slashes. */
@Controller
@RequestMapping("/products")
class ProductController {

    private final Service orders;
    private final Notices notices;

    ProductController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    /** Leaves the stock as it is, so that saving a name never brings back an old count. */
    record Details(
            @Nullable String name,
            @Nullable Integer weightGrams,
            @Nullable String hsCode,
            @Nullable String originCountry,
            @Nullable String barcode) {}

    record Counted(
            @Nullable String name,
            @Nullable Integer weightGrams,
            @Nullable Long onHand,
            @Nullable String hsCode,
            @Nullable String originCountry,
            @Nullable String barcode) {}

    record ShelfCount(@Nullable Long onShelf, @Nullable Boolean printedArePicked) {}

    record Adjustment(@Nullable Long delta, @Nullable String reason) {}

    @GetMapping
    String list(
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        model.addAttribute(
                "products", orders.page(Route.to("/products").with("q", q).page(cursor), Product.class));
        return "products/list";
    }

    @GetMapping("/new")
    String form() {
        return "products/add";
    }

    @PostMapping
    ResponseEntity<Void> add(@RequestParam String sku, Counted product) {
        if (orders.find(route(sku), Product.class).isPresent()) {
            throw Refused.invalid("That product exists already.", List.of(new Problem.FieldError("/sku", "is taken")));
        }
        orders.send(HttpMethod.PUT, route(sku), product);
        return notices.go("/products", sku + " is added.");
    }

    @GetMapping("/edit")
    String show(@RequestParam String sku, @RequestParam(required = false) @Nullable String cursor, Model model) {
        Versioned<Product> product = orders.versioned(route(sku), Product.class);
        model.addAttribute("product", product.value()).addAttribute("version", product.version());
        Page<Movement> movements =
                orders.page(Route.to("/products/{sku}/movements", sku).page(cursor), Movement.class);
        model.addAttribute("ledger", movements.map(LedgerLine::new));
        return "products/product";
    }

    @PostMapping("/details")
    ResponseEntity<Void> describe(@RequestParam String sku, Details details) {
        orders.send(HttpMethod.PUT, route(sku).ifUnchanged(), details);
        return notices.stay("The product is saved.");
    }

    @PostMapping("/count")
    ResponseEntity<Void> count(@RequestParam String sku, ShelfCount count) {
        if (count.printedArePicked() == null
                && orders.get(route(sku), Product.class).printed() > 0) {
            throw Refused.stale(
                    "Labels for this product were printed since the page was opened. Say whether their units were picked.");
        }
        Product counted = orders.post(Route.to("/products/{sku}/counts", sku).ifUnchanged(), count, Product.class);
        return notices.stay("The count is set. " + stockOf(counted));
    }

    @PostMapping("/untrack")
    ResponseEntity<Void> untrack(@RequestParam String sku) {
        Product product = orders.get(route(sku), Product.class);
        orders.send(
                HttpMethod.PUT,
                route(sku).ifUnchanged(),
                new Counted(
                        product.name(),
                        product.weightGrams(),
                        null,
                        product.hsCode(),
                        product.originCountry(),
                        product.barcode()));
        return notices.stay("The stock is no longer tracked.");
    }

    @PostMapping("/adjust")
    ResponseEntity<Void> adjust(@RequestParam String sku, Adjustment adjustment) {
        Product adjusted = orders.post(Route.to("/products/{sku}/adjustments", sku), adjustment, Product.class);
        return notices.stay("The stock is adjusted. " + stockOf(adjusted));
    }

    private static String stockOf(Product product) {
        return "On hand: %s. Available: %s."
                .formatted(
                        Show.number(requireNonNullElse(product.onHand(), 0L)),
                        Show.number(requireNonNullElse(product.available(), 0L)));
    }

    private static Route route(String sku) {
        return Route.to("/products/{sku}", sku);
    }
}
