package dev.waybill.peer;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.peer.OrderController.Line;
import dev.waybill.peer.OrderController.Product;
import dev.waybill.peer.OrderController.Request;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.json.JsonMapper;

/** Places each order in one transaction with its stock and its event, and notes its label when that comes back. */
@Service
@Profile("orders")
@Transactional
class Orders {

    private final JdbcTemplate db;
    private final Events events;
    private final JsonMapper json;

    Orders(JdbcTemplate db, Events events, JsonMapper json) {
        this.db = db;
        this.events = events;
        this.json = json;
    }

    void stock(String sku, Product product) {
        db.update(
                "insert into stock (sku, name, weight_grams, on_hand) values (?, ?, ?, ?)",
                sku,
                product.name(),
                product.weightGrams(),
                product.onHand());
    }

    OrderSnapshot place(Request request) {
        // Sorted, so that two orders cannot deadlock.
        List<OrderLine> lines = request.lines().stream()
                .sorted(Comparator.comparing(Line::sku))
                .map(this::reserve)
                .toList();
        OrderSnapshot order = accepted(request, lines, Instant.now());
        db.update(
                "insert into orders (id, reference, version, body) values (?, ?, ?, ?::json)",
                order.id(),
                order.reference(),
                order.version(),
                json.writeValueAsString(order));
        events.publish(OrderEvent.ACCEPTED.topic(), order.id(), order.createdAt(), order);
        return order;
    }

    @RabbitListener(queues = "${peer.reads-from}", batch = "true")
    void follow(List<Message> batch) {
        db.batchUpdate(
                "update orders set tracking_code = ?, version = ? where id = ? and version <= ?",
                events.read(batch, ShipmentSnapshot.class).stream()
                        .map(it -> new Object[] {it.trackingCode(), it.version(), it.orderId(), it.version()})
                        .toList());
    }

    private OrderLine reserve(Line line) {
        List<OrderLine> reserved = db.query(
                """
                update stock set reserved = reserved + ? where sku = ? and on_hand - reserved >= ?
                returning name, weight_grams
                """,
                (row, number) -> new OrderLine(
                        line.sku(),
                        row.getString("name"),
                        line.quantity(),
                        line.unitPrice().toPlainString(),
                        row.getInt("weight_grams")),
                line.quantity(),
                line.sku(),
                line.quantity());
        if (reserved.isEmpty()) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "Out of stock");
        }
        return reserved.get(0);
    }

    private static OrderSnapshot accepted(Request request, List<OrderLine> lines, Instant now) {
        BigDecimal total = request.lines().stream()
                .map(line -> line.unitPrice().multiply(BigDecimal.valueOf(line.quantity())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return new OrderSnapshot(
                Events.IDS.generate(),
                Events.versionAt(now),
                request.reference(),
                OrderStatus.ACCEPTED,
                request.customer(),
                request.shipTo(),
                request.currency(),
                lines,
                total.toPlainString(),
                false,
                null,
                null,
                now,
                null,
                null,
                false,
                List.of(),
                // The peer keeps no plan, and so pays for none.
                List.of(),
                null,
                null,
                null,
                false,
                Map.of(),
                null,
                null,
                null);
    }
}
