package dev.waybill.system.ownfleet;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import dev.waybill.launcher.Part;
import dev.waybill.servers.Endpoint;
import dev.waybill.system.Site;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;

/** Another program on a site's broker: a subscriber, or a careless operator. */
final class BrokerClient implements AutoCloseable {

    final Channel session;

    private final Connection connection;

    BrokerClient(Site site) throws IOException, TimeoutException {
        Endpoint broker = site.installation().endpoint(Part.RABBITMQ);
        var factory = new ConnectionFactory();
        factory.setHost(broker.host());
        factory.setPort(broker.port());
        factory.setUsername(Endpoint.USER);
        factory.setPassword(broker.password());
        connection = factory.newConnection();
        session = connection.createChannel();
    }

    /** A list that grows with every message of both exchanges. */
    List<Delivery> subscribe() throws IOException {
        List<Delivery> heard = new CopyOnWriteArrayList<>();
        String queue = session.queueDeclare().getQueue();
        session.queueBind(queue, "waybill.orders", "order.#");
        session.queueBind(queue, "waybill.shipments", "shipment.#");
        session.basicConsume(queue, true, (consumer, message) -> heard.add(message), consumer -> {});
        return heard;
    }

    void publishAgain(Delivery message) throws IOException {
        session.basicPublish(
                message.getEnvelope().getExchange(),
                message.getEnvelope().getRoutingKey(),
                message.getProperties(),
                message.getBody());
    }

    @Override
    public void close() {
        connection.abort();
    }
}
