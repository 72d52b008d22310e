package dev.waybill.messaging.transport;

import static java.util.stream.Collectors.toMap;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.MessagesMayBeLost;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.testkit.BreakableLink;
import dev.waybill.testkit.Database;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** One instance of a service that has only messaging. It reaches its database and its transport over breakable links. */
final class Side implements AutoCloseable {

    final BreakableLink databaseLink;
    final BreakableLink transportLink;
    final List<MessagesMayBeLost> losses = new CopyOnWriteArrayList<>();

    private final Database database;
    private final Channels channels;
    private final Route route;
    private final HikariDataSource direct = new HikariDataSource();
    private final ConfigurableApplicationContext context;

    /** Where a transport's server is, and the settings that reach it over a link. */
    record Route(String host, int port, Function<BreakableLink, Map<String, Object>> settings) {}

    @EnableAutoConfiguration
    static class Application {}

    Side(Database database, Channels channels, Route route, String... settings) {
        this(database, channels, route, BreakableLink.to(route.host(), route.port()), settings);
    }

    private Side(Database database, Channels channels, Route route, BreakableLink transportLink, String... settings) {
        this.database = database;
        this.channels = channels;
        this.route = route;
        this.transportLink = transportLink;
        this.databaseLink = BreakableLink.to(database.host(), database.port());
        direct.setJdbcUrl(database.jdbcUrl());
        direct.setUsername(database.username());
        direct.setPassword(database.password());
        direct.setMaximumPoolSize(1);
        this.context = launch(settings);
    }

    /** A second instance of the same service. */
    Side twin(String... settings) {
        return new Side(database, channels, route, settings);
    }

    /** A second instance, whose link to the transport is cut before it starts. */
    Side twinWithoutTransport() {
        var link = BreakableLink.to(route.host(), route.port());
        link.cut();
        return new Side(database, channels, route, link);
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    Receiver handler() {
        return bean(Receiver.class);
    }

    /** The database itself, whatever happens to the link. */
    JdbcClient sql() {
        return JdbcClient.create(direct);
    }

    TransactionTemplate transaction() {
        return new TransactionTemplate(bean(PlatformTransactionManager.class));
    }

    void send(List<Message> messages) {
        transaction().executeWithoutResult(status -> bean(Outbox.class).add(messages));
    }

    void send(Message message) {
        send(List.of(message));
    }

    /** The subjects of the messages whose handling was committed, once for each time. */
    List<String> received() {
        return sql().sql("select subject from received").query(String.class).list();
    }

    long unsent() {
        return sql().sql("select coalesce(sum(messages), 0) from messaging.outbox")
                .query(Long.class)
                .single();
    }

    Map<String, String> parkedReasons() {
        return sql().sql("select subject, reason from messaging.parked_messages").query().listOfRows().stream()
                .collect(toMap(row -> (String) row.get("subject"), row -> (String) row.get("reason")));
    }

    TransportState transportState() {
        return bean(Transport.class).state();
    }

    /** Ends the relay and the consumers as a shutdown does. */
    void stop() {
        context.stop();
    }

    void resume() {
        databaseLink.heal();
        transportLink.heal();
        context.start();
    }

    void forget() {
        sql().sql("delete from received; delete from messaging.parked_messages").update();
        losses.clear();
    }

    @Override
    public void close() {
        context.close();
        direct.close();
        databaseLink.close();
        transportLink.close();
    }

    private ConfigurableApplicationContext launch(String... settings) {
        sql().sql("create table if not exists received (topic text, subject text, body bytea)")
                .update();
        return new SpringApplicationBuilder(Application.class)
                .registerShutdownHook(false)
                .initializers(this::addBeans)
                .properties(
                        "spring.main.banner-mode=off",
                        "spring.flyway.enabled=false",
                        "spring.datasource.url="
                                + database.through(databaseLink).jdbcUrl(),
                        "spring.datasource.username=" + database.username(),
                        "spring.datasource.password=" + database.password(),
                        "spring.datasource.hikari.minimum-idle=1",
                        "spring.datasource.hikari.connection-timeout=1000",
                        "waybill.messaging.lease=3s",
                        "waybill.messaging.poll-interval=100ms",
                        "waybill.messaging.outage-pause=50ms",
                        "waybill.messaging.attempt-pause=1ms",
                        "waybill.messaging.send-timeout=3s",
                        "waybill.messaging.check-interval=200ms")
                .properties(route.settings().apply(transportLink))
                .properties(settings)
                .run();
    }

    private void addBeans(ConfigurableApplicationContext starting) {
        var beans = (GenericApplicationContext) starting;
        beans.registerBean(Channels.class, () -> channels);
        beans.registerBean(Receiver.class, () -> new Receiver(beans.getBean(JdbcClient.class)));
        beans.addApplicationListener(event -> {
            if (event instanceof PayloadApplicationEvent<?> carrier
                    && carrier.getPayload() instanceof MessagesMayBeLost loss) {
                losses.add(loss);
            }
        });
    }
}
