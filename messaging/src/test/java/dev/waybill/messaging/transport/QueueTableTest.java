package dev.waybill.messaging.transport;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.Channels;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class QueueTableTest extends TransportContract {

    private final Database shared = TestServers.newDatabase();
    private final SingleConnectionDataSource direct =
            new SingleConnectionDataSource(shared.jdbcUrl(), shared.username(), shared.password(), true);
    private final JdbcClient table = JdbcClient.create(direct);

    @Override
    Side.Route route() {
        return new Side.Route(
                shared.host(),
                shared.port(),
                link -> Map.of(
                        "waybill.transport", "queue-table",
                        "waybill.queue-table.url", shared.through(link).jdbcUrl(),
                        "waybill.queue-table.username", shared.username(),
                        "waybill.queue-table.password", shared.password()));
    }

    @Override
    long queued() {
        return table.sql("select count(*) from queue_table.messages")
                .query(Long.class)
                .single();
    }

    @Override
    void endLeases() {
        table.sql("update queue_table.messages set leased_until = '-infinity'").update();
    }

    @AfterAll
    void disconnect() {
        direct.destroy();
    }

    @Test
    void nothing_of_rabbitmq_is_set_up() {
        assertThatThrownBy(() -> sender.bean(ConnectionFactory.class))
                .isInstanceOf(NoSuchBeanDefinitionException.class);
    }

    @Test
    void without_a_url_the_table_is_in_the_services_own_database() {
        var own = new Side.Route(shared.host(), shared.port(), link -> Map.of("waybill.transport", "queue-table"));
        sender.stop();
        try (var host = new Side(shared, new Channels(FORWARD, BACK), own)) {
            host.send(message("from home"));

            await().until(receiver::received, List.of("from home")::equals);
        }
    }

    @Test
    void a_transport_that_does_not_exist_is_refused_by_name() {
        assertThatThrownBy(() -> sender.twin("waybill.transport=kafka"))
                .rootCause()
                .hasMessageContainingAll("waybill.transport", "kafka", "rabbitmq or queue-table");
    }
}
