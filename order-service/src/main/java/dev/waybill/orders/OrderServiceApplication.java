package dev.waybill.orders;

import dev.waybill.messaging.Channels;
import dev.waybill.servicekit.ServiceKit;
import dev.waybill.servicekit.events.WaybillChannels;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@SpringBootApplication
@ConfigurationPropertiesScan
@Import(ServiceKit.class)
public class OrderServiceApplication {

    public static void main(String[] args) {
        SpringApplication.run(OrderServiceApplication.class, args);
    }

    @Bean
    Channels channels() {
        return new Channels(WaybillChannels.ORDERS, WaybillChannels.SHIPMENTS);
    }
}
